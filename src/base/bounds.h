// The stated limits on input. Each is checked before the memory or time that it guards is spent.
#pragma once

enum {
    MAX_IMAGE_SIDE = 16384,     // Direct3D 11's limit; the guard band and the 32-bit edge functions rest on it
    MAX_IMAGE_PIXELS = 1 << 26, // 8192 x 8192
    MAX_ASSET_BYTES = 1 << 30,  // an image, mesh, font or instance buffer file
    MAX_YAML_BYTES = 1 << 26,
    MAX_YAML_DEPTH = 128,
    MAX_YAML_ALIAS_NODES = 1000000, // values that all the aliases of a file stand for
    MAX_INSTANCES = 1 << 26,
    MAX_NAMES = 4096, // of textures, of materials and of fonts
    MAX_STAGES = 32,
    MAX_GRAB_NAMES = 16,
    MAX_SECONDS = 1000000000,
    MAX_THREADS = 256,
};
