"""The size of the largest request. Each upload has a lower limit of its own."""

MOST_BYTES = 32 * 2**20
