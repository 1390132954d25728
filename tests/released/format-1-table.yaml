# A deck of pairs from a table. Never change this file, or those that it names.
format: 1
title: Gloser
deck: {file: files/gloser.csv, shape: rows, heading: true}
