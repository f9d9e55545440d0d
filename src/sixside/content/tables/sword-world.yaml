format: 1
about: Sword World. 2d6 + rating at or above a target, which doubles override. The total is the margin.
dice: 2d6
double_ones: fumble
double_sixes: critical
grades:
  standard:
    failure: -1 or less
    success: 0+
