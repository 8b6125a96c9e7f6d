package org.puzzlemill.protocol.message;

/**
 * One submission of a run by splits. A later one of the same run takes over from it, and has a
 * greater number: the time of its submission in milliseconds.
 */
public record RunAttempt(String run, long number) {}
