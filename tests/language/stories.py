"""Rulesets whose examples reach the sentences that the presets and the found examples do not."""

SWAPPED = [("Du", "Ola"), ("Ola", "Du")]

_TEMPLATES = [
    # Every illegal ask of a rank game, a long draw, and the last set.
    """
rules: {draw: until_match}
examples:
  - hands: {ONE: [7♣], TWO: [2♣, 9♦], Kari: []}
    laid: {Kari: [K]}
    stock: [3♣, 4♣, 5♣, 7♦, 6♣, 7♥]
    steps:
      - {ask: ONE, for: 7, allowed: false}
      - {ask: Kari, for: 7, allowed: false}
      - {ask: TWO, for: 7♦, allowed: false}
      - {ask: TWO, for: K, allowed: false}
      - {ask: TWO, for: 9, allowed: false}
      - {ask: TWO, for: 7}
      - {ask: TWO, for: 7}
  - hands: {Kari: [2♣, 2♦], ONE: [], TWO: [2♥, 2♠, 3♣, 3♦], Per: [3♥, 3♠]}
    stock: []
    steps:
      - {ask: Per, for: 2}
      - {ask: Kari, for: 2}
      - {ask: Per, for: 3}
      - {ask: Per, for: 3, allowed: false}
""",
    # Refills, nobody to ask, and what would have happened.
    """
rules: {set_size: 2, draw_keeps_turn: match_or_set}
examples:
  - hands: {ONE: [7♣, 9♣, 5♣], TWO: [7♦]}
    stock: [3♣, 4♣, 8♣, 9♦]
    steps:
      - {ask: TWO, for: 7}
      - {ask: ONE, for: 3, what_if: {draws: [3♦]}}
      - {ask: TWO, for: 5, what_if: {draws: [9♦]}}
  - hands: {ONE: [7♣, 9♣, 5♣], TWO: [3♦]}
    stock: [9♦]
    steps: [{ask: TWO, for: 7, what_if: {draws: [2♦]}}]
""",
    """
rules: {set_size: 2, refill: 2, after_refill: pass, ask_for: card}
examples:
  - hands: {ONE: [7♣], TWO: [7♦, 2♣]}
    steps:
      - {ask: TWO, for: 7, allowed: false}
      - {ask: TWO, for: 7♣, allowed: false}
      - {ask: TWO, for: 7♦}
""",
    """
rules: {set_size: 2, ends_when: hand_empty}
examples:
  - hands: {ONE: [7♣], TWO: [2♣]}
    stock: [3♣]
    steps: [{ask: TWO, for: 7, what_if: {draws: [7♦]}}]
""",
    """
deck: {ranks: [A, 2, 3]}
players: 2
rules: {deal: 1, ends_when: stock_empty}
examples:
  - hands: {ONE: [A♣, A♦, A♥, 2♣, 2♦], TWO: [A♠, 2♥, 3♣, 3♦, 3♥]}
    stock: [2♠, 3♠]
    steps: [{ask: TWO, for: A}]
  - hands: {ONE: [A♣, A♦, A♥, 2♣, 2♦, 2♥], TWO: [A♠, 3♣, 3♦, 3♥, 3♠]}
    stock: [2♠]
    steps: [{ask: TWO, for: 2}]
  - result: {sets: {ONE: 1, TWO: 1}}
""",
    """
rules: {refill: 0, winner: most_points}
examples:
  - hands: {ONE: [7♣], TWO: [7♦]}
    steps: [{ask: TWO, for: 7}]
""",
    # A joker, the card that it leaves over, and an ask for that.
    """
rules: {jokers: 1, thanks: give_back, hand_over: one, must_hold: false}
examples:
  - hands: {ONE: [7♣, 7♦, Joker, 9♣], TWO: [7♥, 7♠, 2♣]}
    steps: [{ask: TWO, for: 7}, {ask: TWO, for: 7, allowed: false}]
""",
    """
rules: {tie: youngest, set_size: 2}
examples:
  - youngest: ONE
    result: {sets: {ONE: 13, TWO: 13}, winners: [ONE]}
""",
    """
deck: {ranks: [A, 2]}
players: 2
rules: {deal: 1, tie: highest_set}
examples:
  - hands: {ONE: [A♣, A♦, A♥], TWO: [2♣, 2♦, 2♥]}
    stock: [A♠, 2♠]
    steps: [{ask: TWO, for: A}]
  - hands: {ONE: [A♣, A♦, A♥], TWO: [A♠]}
    laid: {TWO: [2]}
    steps: [{ask: TWO, for: A}]
""",
]
PAIRS = (
    "deck: {pairs: true, families: {A: [a, b], B: [c, d], C: [e, f], D: [g, h], E: [i, j], F: [k, l]}}\nplayers: 2-3"
)
FAMILIES = "deck:\n  families:\n" + "".join(f"    {f}: [{f}a, {f}b, {f}c, {f}d]\n" for f in "ABCDEFGHIJKLM")

STORIES = [
    *(f"title: '1'\n{text}".replace("ONE", one).replace("TWO", two) for text in _TEMPLATES for one, two in SWAPPED),
    "title: '1'\nrules: {deal: {2: 1, 3-6: 2}}",
    "title: '1'\nplayers: 2\ndeck: {hints: false, families: {A: [a, b], B: [c, d], C: [e, f]}}\nrules: {deal: 2}",
    "extends: hopp-i-havet\nplayers: 2\nrules: {draw_keeps_turn: never, refill_when: at_once, after_refill: pass}",
    "extends: hopp-i-havet\nrules: {deal: 3}\nnotes: [Hei]",
    "extends: hopp-i-havet\nplayers: 2",
    "extends: hopp-i-havet\ntitle: '1'\nrules: {refill: 2}",
    "extends: hopp-i-havet\nrules: {draw: until_match, draw_keeps_turn: match_or_set}",
    f"title: '1'\n{PAIRS}\nrules: {{deal: 2, jokers: 1}}",
    f"title: '1'\n{PAIRS}\nnames: [A, B, C, D, E]\n"
    "rules: {deal: 2, ask_for: card, rounds: 2, head_start: {A: 1, B: 2}}",
    f"title: '1'\n{PAIRS}\nrules: {{deal: 2, must_hold: false}}",
    f"title: '1'\n{FAMILIES}rules: {{tie: highest_set, points: {{A: 3}}}}",
    "title: '1'\nplayers: 2\ndeck: {families: {A: [a, b, c, d, e, f], B: [g, h, i, j, k, l]}}\n"
    "rules: {deal: 2, set_size: 3, jokers: 1, head_start: 1}",
    "title: '1'\ndeck: {ranks: [2, 3, 4, 5, 6, 7, 8, 9]}\nnames: [A, B, C, D, E, F, G]",
    "extends: finns-i-sjon\nnotes: [{replaces: refill_when, text: '1'}]",
    "title: '1'\nrules: {jokers: 1, head_start: 1, rounds: 1}\nnotes: [{replaces: set_size, text: '1'}]",
    "extends: finns-i-sjon\nnotes: [{replaces: refill, text: '1'}]",
    "title: '1'\nrules: {aloud: true}\nvariants: {quiet: {title: '2', rules: {aloud: false}}}",
]
