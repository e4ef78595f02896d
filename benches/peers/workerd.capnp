# The benchmark gives the socket its address and the disk its folder.

using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  sockets = [(name = "players", http = (), service = "games")],
  services = [
    (name = "games", worker = .games),
    (name = "store", disk = (writable = true)),
    # This replaces the default service of that name, so the worker can call nothing.
    (name = "internet", network = (allow = [])),
  ],
);

const games :Workerd.Worker = (
  compatibilityDate = "2026-12-01",
  modules = [
    (name = "workerd-server.mjs", esModule = embed "workerd-server.mjs"),
    (name = "board.js", commonJsModule = embed "board.js"),
  ],
  bindings = [(name = "GAMES", durableObjectNamespace = "Game")],
  # Evicting an idle object writes to the disk, and would do so in another contender's round.
  durableObjectNamespaces = [
    (className = "Game", uniqueKey = "game", enableSql = true, preventEviction = true),
  ],
  durableObjectStorage = (localDisk = "store"),
);
