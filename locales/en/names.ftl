# Names for players, one to a line, in a game where the host hands them out. Make up your own: each is
# short, kind, and fit for any child. Leave out animals that are insults in your language.
names-friendly =
    Brave Otter
    Clever Fox
    Happy Panda
    Swift Falcon
    Gentle Whale
    Jolly Penguin
    Bright Parrot
    Calm Turtle
    Bold Tiger
    Merry Dolphin
    Wise Owl
    Lucky Rabbit
    Mighty Bear
    Sunny Koala
    Nimble Squirrel
    Kind Giraffe
    Daring Eagle
    Lively Zebra
    Curious Cat
    Loyal Wolf
    Golden Lion
    Silver Swan
    Busy Bee
    Speedy Cheetah
    Bouncy Kangaroo
    Friendly Llama
    Cheerful Robin
    Graceful Deer
    Playful Seal
    Proud Peacock
    Patient Heron
    Cosy Hedgehog
    Dancing Flamingo
    Eager Beaver
    Fearless Leopard
    Noble Horse
    Smiling Octopus
    Starry Firefly
    Singing Canary
    Rainbow Butterfly

# For when all of those are taken.
names-numbered = { $name } { $number }
