# Each has a folder in themes/.
mine: A worked-out mine, and what has moved in
forest: An old forest with opinions
manor: A great house, shut up for years
coast: Sea caves and wrecks, at low tide
peak: A deserted monastery above the snow line
