-- Processes 5 and 6 use the same correlation id, and each calls a different GPU its device 0.
CREATE TABLE StringIds (id, value);
INSERT INTO StringIds VALUES (1, 'void scale<(int)4>(float *, float)'), (2, 'cudaLaunchKernel'),
    (3, 'cudaLaunchKernel_v7000'), (4, 'iteration 1'), (5, 'cudaGraphLaunch_v10000');
CREATE TABLE TARGET_INFO_GPU (id, cuDevice, name, smCount, computeMajor, computeMinor);
INSERT INTO TARGET_INFO_GPU VALUES (0, 1, 'Tesla T4', 40, 7, 5), (1, 0, 'NVIDIA A100-SXM4-40GB', 108, 8, 0);
CREATE TABLE TARGET_INFO_CUDA_DEVICE (gpuId, cudaId, pid);
INSERT INTO TARGET_INFO_CUDA_DEVICE VALUES (1, 0, 5), (0, 0, 6);
CREATE TABLE CUPTI_ACTIVITY_KIND_KERNEL (start, "end", deviceId, streamId, correlationId, globalPid, demangledName,
    gridX, gridY, gridZ, blockX, blockY, blockZ, registersPerThread, staticSharedMemory, dynamicSharedMemory);
INSERT INTO CUPTI_ACTIVITY_KIND_KERNEL VALUES (1000, 3001, 0, 7, 20, 5 << 24, 1, 8, 1, 1, 256, 1, 1, 32, 100, 28),
    (4000, 4500, 0, 7, 20, 6 << 24, 1, 8, 1, 1, 256, 1, 1, 32, 100, 28);
CREATE TABLE CUPTI_ACTIVITY_KIND_MEMCPY (start, "end", deviceId, streamId, globalPid, bytes, copyKind, srcKind, dstKind);
INSERT INTO CUPTI_ACTIVITY_KIND_MEMCPY VALUES (5000, 5300, 0, 7, 5 << 24, 4096, 2, 2, 1);
CREATE TABLE CUPTI_ACTIVITY_KIND_GRAPH_TRACE (start, "end", deviceId, streamId, correlationId, globalPid, graphId);
INSERT INTO CUPTI_ACTIVITY_KIND_GRAPH_TRACE VALUES (7000, 9000, 0, 7, 21, 5 << 24, 2);
CREATE TABLE CUPTI_ACTIVITY_KIND_RUNTIME (start, "end", globalTid, correlationId, nameId);
INSERT INTO CUPTI_ACTIVITY_KIND_RUNTIME VALUES (110, 190, (5 << 24) + 5, 20, 3), (100, 200, (5 << 24) + 5, 20, 2),
    (300, 400, (6 << 24) + 6, 20, 3), (6000, 6100, (5 << 24) + 5, 21, 5);
CREATE TABLE NVTX_EVENTS (start, "end", eventType, globalTid, text, textId);
INSERT INTO NVTX_EVENTS VALUES (-500, 900, 59, (5 << 24) + 5, NULL, 4), (20, NULL, 34, (5 << 24) + 5, 'a mark', NULL),
    (50, 250, 59, (5 << 24) + 5, 'aten::mul, seq = 3, op_id = 14, sizes = [[8, 256], []], input_op_ids = [(1,0)]', NULL);
