# Three rules that no option covers.
extends: go-fish
title: Sunday Fish
notes:
  # `replaces` prints your words in place of the rule, and removes all that rests on it, such as the count of 13 books.
  - replaces: deck
    text: Use both jokers. A joker stands in for any one card of a book, and nobody can ask for it.
  - replaces: deal
    text: Deal seven cards to the youngest and five to everyone else.
  # `beside` keeps the rule, and adds your words to it.
  - beside: hit
    text: Say **thank you**, or give the cards back.
