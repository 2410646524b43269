format: kinroll.game
version: 2
key: empty
title: Empty

sheet:
  - {title: Scores, style: shields, lines: []}
  - {title: Skills, style: columns, lines: []}
  - {title: Condition, style: tiles, lines: []}
  - {title: About, style: facts, lines: []}

steps:
  - title: Welcome
    do:
      - {say: There is nothing to fill in but a name and a story.}
