"""What stands on each sheet, as plain values: all that `prose` hands to `render`."""
