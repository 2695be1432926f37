/** Internal: the calls to Linux that the JDK lacks, through JNA. On other systems nothing native is loaded. */
@NullMarked
package org.nimarena.linux;

import org.jspecify.annotations.NullMarked;
