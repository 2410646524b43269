"""What looking something up in a table can fail to find."""


class NotInTable(KeyError):
    def __init__(self, wanted: str, words: str, by_the_gm: bool) -> None:
        super().__init__(wanted)
        self.words = words
        # Whether the table or the row is the GM's own, and not as the game ships it.
        self.by_the_gm = by_the_gm


class MissingRow(NotInTable):
    def __init__(self, title: str, wanted: str, by_the_gm: bool) -> None:
        super().__init__(wanted, f"The campaign’s table “{title}” has no row for “{wanted}”", by_the_gm)


class BlankCell(NotInTable):
    def __init__(self, label: str, column: str, by_the_gm: bool) -> None:
        words = f"The campaign’s row “{label}” has nothing for “{column.replace('_', ' ')}”"
        super().__init__(column, words, by_the_gm)
