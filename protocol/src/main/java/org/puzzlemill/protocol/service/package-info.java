/** What every service is made of: a thread, an HTTP server, metrics. */
@Internal
@NullMarked
package org.puzzlemill.protocol.service;

import org.jspecify.annotations.NullMarked;
import org.puzzlemill.solver.core.Internal;
