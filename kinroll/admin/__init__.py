"""The page on which the site's admin sees whether all is in order."""
