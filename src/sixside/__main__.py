from sixside._cli import main

main()
