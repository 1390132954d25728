"""Which plan a sheet gets."""

from typing import assert_never

from rulegen.content import sheets
from rulegen.render.drawing.pen import Pen
from rulegen.render.layout import flowing
from rulegen.render.layout.deck import plan_deck
from rulegen.render.layout.frame import Frame
from rulegen.render.layout.plan import Plan
from rulegen.render.layout.rules import plan_rules
from rulegen.render.layout.scoreboard import plan_scoreboard
from rulegen.render.layout.tally import plan_player_aids, plan_tally_cards


def plan_of(sheet: sheets.Sheet, pen: Pen, frame: Frame) -> Plan:
    match body := sheet.body:
        case sheets.RuleSheet():
            return plan_rules(body, pen, frame)
        case sheets.Summary():
            return flowing.plan_summary(body, pen, frame)
        case sheets.Scoreboard():
            return plan_scoreboard(body, pen.theme, frame)
        case sheets.TallyCards():
            return plan_tally_cards(sheet, body, pen)
        case sheets.HouseRules():
            return flowing.plan_house_rules(pen.theme)
        case sheets.PictureRules():
            return flowing.plan_picture_rules(body, pen.theme, frame)
        case sheets.PlayerAids():
            return plan_player_aids(sheet, body, pen)
        case sheets.DeckSheets():
            return plan_deck(body, pen)
        case _:
            assert_never(body)
