# Stands in for nixpkgs where that cannot be downloaded. A package is a folder named after it in $STAND_IN_PACKAGES,
# and asking for a Linux program on macOS is an error, as it is there.
{
  outputs = { self }:
    let
      forSystem = system:
        let
          isLinux = builtins.match ".*-linux" system != null;
          package = name: "${builtins.getEnv "STAND_IN_PACKAGES"}/${name}";
          each = make: names: builtins.listToAttrs (map (name: { inherit name; value = make name; }) names);
          searchPath = folder: packages: builtins.concatStringsSep ":" (map (each: "${each}/${folder}") packages);
        in
        each package [ "android-tools" "docker-client" "ffmpeg" "git" "gnumake" "kind" "kubectl" "micromamba" "pulumi-bin" "python312" "uv" "zlib" ]
        // each (name: if isLinux then package name else throw "${name} is for Linux") [ "bubblewrap" "chromium" ]
        // {
          stdenv = { hostPlatform = { inherit isLinux; }; cc.cc.lib = package "gcc-lib"; };
          lib = { makeBinPath = searchPath "bin"; makeLibraryPath = searchPath "lib"; };
          mkShell = shell: shell;
          writeShellScript = name: text: builtins.toFile name "#!/usr/bin/env bash\n${text}";
        };
    in
    {
      legacyPackages = builtins.listToAttrs (map (system: { name = system; value = forSystem system; })
        [ "x86_64-linux" "aarch64-linux" "x86_64-darwin" "aarch64-darwin" ]);
    };
}
