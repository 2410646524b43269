"""A game file as the parts of a sheet that a GM's forms can show and change."""
