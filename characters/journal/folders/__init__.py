"""The journal as a zipped folder of Markdown and pictures, such as Obsidian keeps."""
