package org.puzzlemill.splits.results;

import org.puzzlemill.splits.plan.PartRange;

/** A part as the store knows it, once a worker has reported it. */
public record WrittenPart(PartRange range, long rows, long bytes) {}
