name: Tools
description: Installs Node and the Rust that RUSTUP_TOOLCHAIN names.
inputs:
  targets:
    description: More platforms to build for, with commas between them.
    default: ""
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with: { node-version: 20 }
    - uses: dtolnay/rust-toolchain@master
      with:
        toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
        components: clippy,rustfmt
        targets: ${{ inputs.targets }}
