package org.puzzlemill.storage;

/**
 * Tells one version of a file from the next.
 *
 * @param version the time of its last change, or its ETag
 */
public record Stamp(long size, String version) {}
