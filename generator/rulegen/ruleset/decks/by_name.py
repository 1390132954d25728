"""`pictures: by_name`: a card without a picture gets the shipped one that has its name."""

from dataclasses import replace

from rulegen.ruleset.cards import Member, NamedDeck


def with_pictures_by_name(deck: NamedDeck) -> tuple[NamedDeck, tuple[str, ...]]:
    """The deck, and the names that found nothing."""
    families = []
    unfound: list[str] = []
    for family in deck.families:
        members = [_with_picture(member) for member in family.members]
        unfound += (member.key for member in members if not (member.photo or member.symbol))
        if deck.pairs and not deck.hints and members[0].symbol == members[1].symbol:
            members[1] = family.members[1]  # one picture on both cards would give the pair away
        families.append(replace(family, members=tuple(members)))
    return replace(deck, families=tuple(families)), tuple(dict.fromkeys(unfound))


def _with_picture(member: Member) -> Member:
    from rulegen.images.art import symbol_named

    if member.photo or member.symbol or not member.name:
        return member
    found = (symbol_named(name, language) for language, name in member.name.versions)
    return replace(member, symbol=next(filter(None, found), None))
