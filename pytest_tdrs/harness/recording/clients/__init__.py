"""Catching the calls of a user's arm. Each library has one adapter, with all use of its internals.

Some are reached above vcrpy's stubs: tests/recording/test_why_not_vcrpy.py shows why. A live call
goes through the arm's own transport, with its certificates and its proxy.
"""
