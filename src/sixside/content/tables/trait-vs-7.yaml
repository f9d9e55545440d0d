format: 1
about: 2d6 + rating at or above 7 + difficulty.
dice: 2d6
successes: success
grades:
  standard:
    failure: 6 or less
    success: 7+
