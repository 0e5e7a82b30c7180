"""Runs scenario scripts on a real Kubernetes control plane, on loopback. `cargo xtask record` starts it."""
