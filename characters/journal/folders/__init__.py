"""The journal as a zipped folder of Markdown and pictures, such as Obsidian keeps."""

# What follows this line in a file is its page's secret part.
SECRET_HEADING = "## For GMs only"
