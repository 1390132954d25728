# A class practises sums. Each family is two cards with the same answer.
extends: hopp-i-havet
title: Regnefisk
players: 3-4
# More names than one table seats: the class plan seats them, and says how many decks to print.
names: [Ada, Brage, Celine, Didrik, Emma, Filip, Guro, Henrik]
terms:
  ask: Har du noe som blir {}?
deck:
  hints: false               # or the cards would give the answers away
  families:
    3: [1 + 2, 5 − 2]
    4: [2 + 2, 7 − 3]
    5: [2 + 3, 9 − 4]
    6: [3 + 3, 8 − 2]
    7: [3 + 4, 10 − 3]
    8: [4 + 4, 9 − 1]
    9: [4 + 5, 12 − 3]
    10: [5 + 5, 14 − 4]
    12: [6 + 6, 15 − 3]
rules:
  deal: 3                    # a small deck needs a small deal
