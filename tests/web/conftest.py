import pytest

from rulegen.web import create_app
from tests.web.visitor import Visitor


@pytest.fixture
def client():
    app = create_app()
    app.testing = True  # what would be an error page fails the test
    return app.test_client()


@pytest.fixture
def visitor(client):
    return Visitor(client)
