"""How large a game may be. Together these bound the time that reading one takes, and making a character in it."""

MOST_BYTES = 256 * 1024
MOST_VALUES = 20_000
DEEPEST = 16

MOST_STEPS = 30
# Of scores, figures, trackers, settings, tables, rolls and actions, each.
MOST_OF_A_KIND = 100
MOST_ROWS = 1_000
MOST_COLUMNS = 20
HIGHEST_TABLE_ROLL = 1_000
# Of rows that lead on, those that differ in where they lead.
MOST_LEADS = 200

LONGEST_FORMULA = 500
DEEPEST_FORMULA = 40
LARGEST_NUMBER = 999_999_999
LONGEST_TEXT = 1_000

MOST_TIMES = 20
MOST_POINTS = 500
# How many further draws one row can lead to.
LONGEST_CHAIN = 5
# For all the steps, for the sheet, and for each action. A unit is about one part of a formula, or one row looked at.
MOST_WORK = 20_000
MOST_WORK_IN_ALL = 100_000
