"""The process that draws an SVG: resvg's options come in as JSON, and a PNG goes out."""

import json
import sys

_MOST_BYTES = 1024**3

if __name__ == "__main__":
    from resvg_py import svg_to_bytes

    if sys.platform == "linux":  # elsewhere only the time is limited
        import resource

        if not 0 < resource.getrlimit(resource.RLIMIT_AS)[0] < _MOST_BYTES:
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
    sys.stdout.buffer.write(svg_to_bytes(**json.load(sys.stdin.buffer)))
