/** The whole pipeline in one process, and the ways to reach stored runs. */
@NullMarked
package org.puzzlemill.cli.pipeline;

import org.jspecify.annotations.NullMarked;
