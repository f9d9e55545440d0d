# What a table with no adventure plays. A human GM makes up the rest.
format: 1
title: An Open Table
scenes:
  table:
    title: Once Upon a Time
    text: Some heroes are about to get into trouble.
    choices:
      end:
        do: Bring the tale to an end
        go: end
  end:
    title: And So to Bed
    text: That is enough adventure for one night.
    ending: victory
