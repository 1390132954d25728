"""`rulegen serve`"""

import webbrowser
from threading import Thread

import click

from rulegen.cli import console, startup
from rulegen.cli.setup import offer_pango
from rulegen.messages import message
from rulegen.user_language import user_language


@click.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N")
@click.option("--no-browser", is_flag=True)
def command(port: int | None, no_browser: bool) -> None:
    # Imported here, so that `rulegen --help` does not wait for Flask.
    from rulegen.web.server import USUAL_PORT, Server, running_page

    if port is None and (url := running_page()):
        console.tell(message("page.serve.running", user_language()))
        console.result(url)
        if not no_browser:
            webbrowser.open(url)
        return
    offer_pango()
    server = Server(port)
    startup.before_rendering()
    server.warm_up()
    startup.settle()
    if port is None and server.port != USUAL_PORT:
        console.tell(message("page.serve.other_port", user_language(), port=USUAL_PORT))
    console.tell(message("page.serve.ready", user_language()))
    console.result(server.url)
    if not no_browser:
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
    server.run()
    raise click.Abort  # waitress has caught the Ctrl+C
