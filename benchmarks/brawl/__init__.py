"""The parts of `against_peer.py`: one fight and one policy, on two engines."""
