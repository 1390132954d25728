"""`rulegen serve`"""

import webbrowser
from threading import Thread

import click

from rulegen.cli import console, startup
from rulegen.messages import message


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port on this computer; 0 takes any free one. The browser keeps your work for each port.",
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def command(port: int | None, no_browser: bool) -> None:
    """Make your own rule sheets on a page in the browser."""
    # Imported here, so that `rulegen --help` does not wait for Flask.
    from rulegen.web.server import USUAL_PORT, Server

    server = Server(port)
    startup.before_rendering()
    server.warm_up()
    startup.settle()
    if port is None and server.port != USUAL_PORT:
        console.tell(message("page.serve.other_port", port=USUAL_PORT))
    console.tell(message("page.serve.ready"))
    console.result(server.url)
    if not no_browser:
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
    server.run()
    console.tell("\n" + console.words("stopped"))
