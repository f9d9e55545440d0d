format: 1
about: The 2d6 author's earlier table, on one die.
dice: 1d6
# On these, an even match and an enemy's blow land about as often as they do on the 2d6 table.
difficulty: 4
enemy_target: 3
grades:
  standard:
    mishap: 0 or less
    failure: 1 to 2
    success: 3 to 5
    critical: 6+
