from ssf_reid.cli import main

main()
