"""How large a game may be. Together these bound the time that reading one takes, and playing it."""

MOST_BYTES = 1024 * 1024
MOST_VALUES = 60_000
DEEPEST = 24

MOST_STEPS = 30
MOST_SECTIONS = 30
# Of scores, figures, trackers, lists, settings, tables, rolls, actions and examples, each.
MOST_OF_A_KIND = 200
MOST_ROWS = 1_000
MOST_COLUMNS = 30
MOST_MARKS = 12
HIGHEST_TABLE_ROLL = 1_000
# Of rows that lead on, those that differ in where they lead.
MOST_LEADS = 200
MOST_VERBS = 5_000
# In one `do`.
MOST_VERBS_IN_A_ROW = 100
MOST_VERBS_IN_THE_STEPS = 1_000

LONGEST_FORMULA = 500
DEEPEST_FORMULA = 40
# Of all the formulas together.
MOST_PARTS = 120_000
LARGEST_NUMBER = 999_999_999
LONGEST_LABEL = 80
LONGEST_TEXT = 1_000
LONGEST_PASSAGE = 8_000

MOST_TIMES = 20
MOST_ROUNDS = 100
MOST_POINTS = 500
MOST_HELD = 600
# That one character is offered.
MOST_ROLLS = 1_000
# How many further draws one row can lead to, and how deep rows' verbs can lead to other rows'.
LONGEST_CHAIN = 5
# For all the steps, for the sheet, and for each action. A unit is about one part of a formula, or one row looked at.
MOST_WORK = 400_000
