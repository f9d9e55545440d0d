format: 1
title: $title

scenes:
  beginning:
    title: The Beginning
    choices:
      set-out:
        do: Set out
        go: the-end

  the-end:
    title: The End
    ending: victory
