// Package appstream has hand-written helpers that make fleets and stacks update cleanly: [VpcConfig],
// [Fleet.StartOnCreate], [Fleet.RestartAroundUpdates], [Stack.AssociateFleet] and [Stack.AddUser].
package appstream
