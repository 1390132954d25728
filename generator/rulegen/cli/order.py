"""What `build` was asked to make, and how it says what it made."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from rulegen.cli import console, startup
from rulegen.cli.findings import Findings
from rulegen.cli.progress import progress_bar
from rulegen.kit import BuildOptions, Kit, make_kit
from rulegen.output import Written, write_kit
from rulegen.verification import Verified


@dataclass(frozen=True)
class Order:
    out: Path
    options: BuildOptions

    def make(self, verified: Verified, progress: Callable[[int, int], None] | None = None) -> Kit:
        startup.before_rendering()
        return make_kit(verified, self.options, progress)

    def fulfil(self, verified: Verified) -> Written:
        with progress_bar(console.words("build.photos")) as progress:
            kit = self.make(verified, progress)
        return self.deliver(Findings.of(verified), kit)

    def deliver(self, findings: Findings, kit: Kit) -> Written:
        """Write the kit, and say what was verified and written."""
        written = write_kit(kit, self.out)
        findings.tell(*written.warnings)
        console.tell(console.words("build.wrote", n=len(written.files)))
        width = max(len(str(path)) for path in written.files)
        for path in written.files:
            pages = kit.pages.get(path.name)
            length = console.words("build.pages", n=pages) if pages and self.options.format == "pdf" else ""
            console.tell(f"  {path!s:{width}}  {length}".rstrip())
        if written.removed:
            names = ", ".join(path.name for path in written.removed)
            console.tell(console.words("build.removed", n=len(written.removed), names=names))
        return written
