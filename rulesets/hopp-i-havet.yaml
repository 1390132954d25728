title: Hopp i havet
language: nb
players: 2-6
terms:
  call: Hopp i havet!
  stock: havet
  set:
    4: {one: firergruppe, a: en firergruppe, many: firergrupper}
variants:
  pairs:
    title: Par
    text: Enklere for de minste.
    rules: {set_size: 2}
examples:
  - title: En hel tur
    hands:
      Du: [7♣, 7♥, K♦]
      Kari: [2♣, 5♥]
      Ola: [7♦, 4♠]
    stock: [7♠]
    steps:
      - {ask: Ola, for: 7, gets: [7♦], next: Du}
      - ask: Kari
        for: 7
        gets: []
        draws: [7♠]
        lays: [7]
        next: Du
        what_if: {draws: [9♠], lays: [], next: Kari}
    result:
      hands: {Du: [K♦]}
  - title: Sluttkontroll
    result: {sets: {Du: 5, Kari: 4, Ola: 4}, winners: [Du]}
