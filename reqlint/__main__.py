from reqlint.cli.main import main

main()
