{
  description = "Claw-Anything: a benchmark and task generator for always-on personal assistants";

  inputs.nixpkgs.url = "github:nixos/nixpkgs/nixos-unstable";

  outputs = { self, nixpkgs }:
    let
      systems = [ "x86_64-linux" "aarch64-linux" "x86_64-darwin" "aarch64-darwin" ];

      outputsFor = system:
        let
          pkgs = nixpkgs.legacyPackages.${system};
          onLinux = pkgs.stdenv.hostPlatform.isLinux;
          python = pkgs.python312;

          tools = [ python ]
            ++ (with pkgs; [ uv git gnumake pulumi-bin kubectl kind docker-client android-tools ffmpeg micromamba ])
            ++ (if onLinux then with pkgs; [ bubblewrap chromium ] else [ ]);

          # Binary wheels expect these two where NixOS has nothing. Only our interpreter is shown them, because the
          # programs of another distribution break on libraries that are newer than their own.
          libraries = pkgs.lib.makeLibraryPath [ pkgs.stdenv.cc.cc.lib pkgs.zlib ];
          interpreter = pkgs.writeShellScript "python" ''
            ${if onLinux then "export LD_LIBRARY_PATH=${libraries}" else ""}
            exec -a "$0" ${python}/bin/python3 "$@"
          '';

          # setup VENV SOURCE [--editable]: Nix pins the tools, and requirements.lock pins every Python package.
          setup = pkgs.writeShellScript "claw-setup" ''
            set -eu
            venv=$1 source=$2
            shift 2
            wanted="${interpreter} $(cat "$source/requirements.lock" "$source/pyproject.toml" | cksum)"
            if [ "$(cat "$venv/.ready" 2>/dev/null)" != "$wanted" ]; then
              ${python}/bin/python3 -I -m venv --clear "$venv"
              uv pip install --quiet --python "$venv" --compile-bytecode --require-hashes -r "$source/requirements.lock"
              ln -sf ${interpreter} "$venv/bin/python3"
              uv pip install --quiet --python "$venv" --no-deps --no-build-isolation "$@" "$source"
              echo "$wanted" > "$venv/.ready"
            fi
          '';

          claw = pkgs.writeShellScript "claw" ''
            set -eu
            export PATH=${pkgs.lib.makeBinPath tools}:$PATH
            venv=''${XDG_CACHE_HOME:-$HOME/.cache}/claw-anything/$(basename ${self})
            ${setup} "$venv" ${self} >&2
            exec "$venv/bin/claw" "$@"
          '';
        in
        {
          shell = pkgs.mkShell {
            packages = tools;
            shellHook = ''
              unset PYTHONPATH SOURCE_DATE_EPOCH
              root=$(git rev-parse --show-toplevel)
              ${setup} "$root/.venv" "$root" --editable && . "$root/.venv/bin/activate"
            '';
          };
          app = { type = "app"; program = "${claw}"; };
        };

      forEachSystem = pick: builtins.listToAttrs
        (map (system: { name = system; value.default = pick (outputsFor system); }) systems);
    in
    {
      devShells = forEachSystem (outputs: outputs.shell);
      apps = forEachSystem (outputs: outputs.app);
    };
}
