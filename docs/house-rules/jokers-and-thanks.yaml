# Jokers, a head start, "thank you" and a tie-break are all options, so the examples and the sum check stay.
extends: go-fish
title: Sunday Fish
rules:
  jokers: 2
  head_start: 2              # for the youngest; {Max: 2} gives it by name
  thanks: give_back
  tie: highest_set
notes:
  # `replaces` prints your words in place of one option, or of a whole topic.
  - replaces: first
    text: Whoever set the table starts.
  # `beside` keeps the rule, and adds your words to it.
  - beside: set
    text: Knock on the table when you lay down.
