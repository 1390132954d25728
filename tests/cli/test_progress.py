import pytest
from PIL import Image

from tests.commands import in_terminal, posix_only, run_process

AT_ONCE = "from rulegen.cli import progress; progress._QUIET_SECONDS = 0"


@posix_only
@pytest.mark.parametrize("terminal", [True, False])
def test_photos_get_a_progress_bar_in_a_terminal_only(write, terminal):
    for number in range(24):
        Image.new("RGB", (20, 30), (number, 0, 0)).save(f"{number}.png")
    rows = "".join(f"Par {number // 2},Kort {number},{number}.png\n" for number in range(24))
    command = ("build", write("kort.csv", f"family,name,image\n{rows}"), "--only", "deck", "--format", "html")
    status, *_, shown = (in_terminal if terminal else run_process)(*command, prelude=AT_ONCE, RULEGEN_MESSAGES="en")
    assert (status, "Scaling pictures" in shown, "24/24" in shown) == (0, terminal, terminal)
