"""The whole way from a verified ruleset to the bytes of its files, for the command, the page and programs."""

from rulegen.kit.documents import DOCUMENTS, choose_documents
from rulegen.kit.making import Kit, make_kit
from rulegen.kit.options import BuildOptions

__all__ = ["DOCUMENTS", "BuildOptions", "Kit", "choose_documents", "make_kit"]
