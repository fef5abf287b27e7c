// Exits with 0 if this Node can run Vite: 20.19 or later in the 20s, or else 22.12 or later.
var version = process.versions.node.split(".").map(Number);
var release = version[0] * 1000 + version[1];
process.exit((release >= 20019 && release < 21000) || release >= 22012 ? 0 : 1);
