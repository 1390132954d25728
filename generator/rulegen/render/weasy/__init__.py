"""Everything that touches WeasyPrint. Import it only after `require_weasyprint`."""
