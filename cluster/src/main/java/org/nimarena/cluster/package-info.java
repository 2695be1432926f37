/** Internal: ships a tournament to Spark's executors, deals out its matches, and brings their games back. */
@NullMarked
package org.nimarena.cluster;

import org.jspecify.annotations.NullMarked;
