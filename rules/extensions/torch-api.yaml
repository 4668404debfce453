# Extensions whose code does not fit PyTorch's C++ or autograd interface.

- id: torch-extension-std-ambiguous
  title: MSVC cannot compile PyTorch's compiled_autograd.h through nvcc
  match:
    - 'compiled_autograd\.h\(\d+\): error C2872'
  causes:
    - summary: >-
        PyTorch skips the failing code on Windows only when USE_CUDA is defined, and extensions do
        not define it
      fix:
        text: >-
          Add -DUSE_CUDA to the extension's nvcc flags, or set NVCC_APPEND_FLAGS=-DUSE_CUDA. Or
          keep torch/extension.h out of the .cu files, or use a prebuilt wheel.
  sources:
    - https://github.com/pytorch/extension-cpp/pull/128
    - https://github.com/pytorch/pytorch/issues/166123
  examples:
    - 'torch/csrc/dynamo/compiled_autograd.h(1134): error C2872: ''std'': ambiguous symbol'
  near_misses:
    - 'main.cpp(11): error C2872: ''byte'': ambiguous symbol'

- id: torch-thc-removed
  title: the extension uses the THC interface that PyTorch removed
  match:
    - \bTH(?:C\w*|/TH\w*|Atomic)\.(?:h|cuh)\W{0,4}:? ?(?:No such file|file not found)
    - No\smodule\snamed\s'?torch\.utils\.ffi|torch\.utils\.ffi is deprecated
    - '(?<=undefined\ssymbol:\s)(?:THCuda\w+|_THError)'
    - 'function\stemplate\s"THCCeilDiv"'
    - '\b(?:THFloat|THDouble|THCuda)(?=[A-Z]\w+\W{1,3} (?:was not declared|is undefined))'
    - '_ext/\S{1,100}\.so: undefined symbol: state\b'
    - '(?=error: implicit declaration of function \W{1,3}TH).{40,46}?(?:THLong|THFloat|THCuda)\w+'
    - 'dereferencing pointer to incomplete type \W{1,3}TH'
  causes:
    - summary: PyTorch 0.4.1 hid the fields of its tensor structures
      when: if(line ~ 'incomplete type', 'yes', 'no')
      fix:
        text: >-
          Use the project's branch for PyTorch 1.0 or later, or replace t->size[i] with
          THCudaTensor_size(state, t, i). Unchanged, it needs the older PyTorch 0.4.0.
    - like: lua-torch-stale
      when: has(near('THCUNN|luarocks'))
    - summary: the extension is written for the C interface of PyTorch 0.4
      when: has(extract(line, 'utils\.ffi|symbol. state'))
      fix:
        text: >-
          Use the project's branch for PyTorch 1.0 or later, or port it to
          torch.utils.cpp_extension. Otherwise it needs PyTorch 0.4.1.
    - summary: DCNv2 is no longer maintained, and does not build with this PyTorch
      when: if(line ~ '(?i)dcn_?v2', 'yes', 'no')
      fix:
        text: >-
          Use a DCNv2 fork that is ported to ATen, or replace it with torchvision.ops.deform_conv2d,
          which needs no build.
    - summary: the extension calls a TH function that this PyTorch no longer has
      when: line ~ 'TH(?:Float|Double|Cuda)Blas|TH(?!Cuda)[A-Z][a-z]+(?:Tensor|Storage)'
      fix:
        text: >-
          Use a fork that is ported to ATen, replace the call with ATen's own, such as at::addmm, or
          install the older PyTorch that the project's README names.
    - summary: PyTorch 1.11 removed THC/THC.h
      when: has(extract(line, 'TH[C/]'))
      fix:
        text: >-
          Update the extension, or include ATen/cuda/CUDAContext.h instead, and replace THCudaCheck
          with C10_CUDA_CHECK, THCCeilDiv with at::ceil_div and THCudaMalloc with
          c10::cuda::CUDACachingAllocator::raw_alloc. Unchanged, it needs PyTorch 1.10 or older.
  sources:
    - https://github.com/CoinCheung/pytorch-loss/issues/36
    - https://github.com/qinglew/PCN-PyTorch/issues/33
    - https://github.com/CharlesShang/DCNv2/issues/79
    - https://github.com/torch/cunn/issues/103
    - https://github.com/rsummers11/CADLab/issues/24
    - https://github.com/torch/cutorch/issues/760
    - https://github.com/NVIDIA/flownet2-pytorch/issues/76
    - https://github.com/CharlesShang/DCNv2/issues/136
  examples:
    - 'nms.cu:5:10: fatal error: THC/THC.h: No such file or directory'
    - 'ImportError: torch.utils.ffi is deprecated. Please use cpp extensions instead.'
    - 'a.c:1:10: fatal error: TH/TH.h: No such file or directory'
    - 'ImportError: _ext.so: undefined symbol: THCudaBlas_Sgemv'
    - log: 'dcn_v2_cpu.cpp:224:9: error: ‘THFloatBlas_gemv’ was not declared in this scope'
      says: ATen
    - 'a.cu(9): error: no instance of function template "THCCeilDiv" matches the argument list'
    - 'ImportError: roi_pooling/_ext/roi_pooling/_roi_pooling.so: undefined symbol: state'
    - '/tmp/luarocks_cutorch/THCTensor.c:304:3: error: implicit declaration of function ‘THLongStorage_calculateExpandGeometry’'
    - 'a_cuda.c:20:25: error: dereferencing pointer to incomplete type ‘THTensor {aka struct THTensor}’'
    - log: |
        DCNv2/src/cpu/dcn_v2_im2col_cpu.cpp:9:10: fatal error: TH/TH.h: No such file or directory
      says: 'deform_conv2d'
  near_misses:
    - g++ -Itorch/include/THC -c nms.cpp

- id: torch-dispatch-type
  title: the extension passes tensor.type() where PyTorch wants a scalar type
  match:
    - '(?:no suitable conversion function from|cannot convert(?: argument \d from)?|no viable conversion from) \W{1,4}(?:const )?at::DeprecatedTypeProperties'
  causes:
    - summary: current PyTorch no longer converts tensor.type() in the AT_DISPATCH macros
      fix:
        text: >-
          Replace x.type() with x.scalar_type() in each AT_DISPATCH call, and x.type().is_cuda()
          with x.is_cuda(). Or update the extension, or use the PyTorch version that it names.
  sources:
    - https://github.com/IDEA-Research/GroundingDINO/pull/462
  examples:
    - 'a.cu(66): error: no suitable conversion function from "const at::DeprecatedTypeProperties" to "c10::ScalarType" exists'
  near_misses:
    - 'a.cu:66:9: warning: ‘at::DeprecatedTypeProperties& at::Tensor::type() const’ is deprecated'

- id: torch-api-mismatch
  title: the extension was written for another version of PyTorch's C++ API
  rank: symptom
  match:
    - 'no suitable (?:constructor exists to convert|user-defined conversion) from "(?:const )?(?:c10|at)::\w+" to "(?:const )?(?:c10|at)::'
    - (?:namespace|class) "(?:at|c10|torch)(?:::\w+){0,3}" has no member
    - \W is not a member of \W{1,4}(?:at|c10|torch)(?:::\w+){0,3}\W
    - class (?:at|c10|torch)::\w+(?:<.{1,100}>)?\W{1,4} has no member named
    - 'fatal error(?: C1083)?: (?:Cannot open include file: )?''?(?:ATen|c10)/[\w/]+\.(?:h|cuh)\b'
    - 'invalid initialization of reference of type \W{1,4}const at::Type&'
    - 'no matching function for call to \W{1,4}(?:at|c10)::\w+'
    - 'no (?:member|type|template) named ''\w+'' in (?:namespace )?''(?:at|c10|torch)(?:::\w+){0,3}'''
    - 'in namespace \W{1,3}(?:at|c10|torch)(?:::\w+){0,3}\W{1,3} does not name a'
    - 'error: \W{1,3}(?:at|c10|torch)::[\w:]{1,80}\W{1,3} has not been declared'
    - 'no matching function for call to \W{1,4}torch::jit::RegisterOp'
  needs: log.gpu_context or not line ~ 'no matching function' or line ~ 'torch::jit'
  causes:
    - summary: >-
        PyTorch's C++ API changes between releases, and the installed one is older or newer than
        {log.extension|the extension} expects
      fix:
        text: >-
          Install the PyTorch version that the extension's README names, which for a recent
          extension means an upgrade, or check out the extension's release for your version. Then
          delete its build folder.
    - summary: a header is not included
      when: has(near('(?:at|c10)::cuda'))
      fix:
        text: >-
          Names in at::cuda and c10::cuda need ATen/cuda/CUDAContext.h or c10/cuda/CUDAGuard.h, and
          a CUDA build of PyTorch.
  sources:
    - https://github.com/xinntao/EDVR/issues/105
    - https://github.com/ROCm/xformers/issues/30
  examples:
    - 'a.cu(9): error: no suitable constructor exists to convert from "c10::ScalarType" to "at::Type"'
    - 'a.cu(9): error: namespace "at" has no member "Float8_e4m3fn"'
    - 'a.cpp:9:3: error: ‘guts’ is not a member of ‘c10’'
    - 'a.cpp:9:3: error: ‘class at::Tensor’ has no member named ‘mutable_data_ptr’'
    - 'a.cu:3:10: fatal error: ATen/cuda/Atomic.cuh: No such file or directory'
    - 'a.cpp:9:5: error: invalid initialization of reference of type ''const at::Type&'' from expression of type ''c10::ScalarType'''
    - 'a_cuda.cpp:9:5: error: no matching function for call to ‘at::Tensor::toType(int)’'
    - 'a.hip:100:27: error: no member named ''getCurrentHIPStream'' in namespace ''at::cuda'''
    - 'a.cpp:9:5: error: ‘IntList’ in namespace ‘at’ does not name a type'
    - 'a.cpp:9:5: error: ‘torch::linalg’ has not been declared'
    - 'all.cc:20:91: error: no matching function for call to ‘torch::jit::RegisterOperators::RegisterOperators(const char [28])’'
  near_misses:
    - 'a.cpp:9:3: error: ‘sort’ is not a member of ‘std’'

- id: torch-long-on-windows
  title: the extension reads tensors as long, which has 32 bits on Windows
  match:
    - 'LNK20\d\d.{1,160}?__cdecl at::Tensor\w*::\w*data\w*(?:<(?:unsigned )?(?:long|__int64)\b|\(void\).{0,20}\$\w*data\w*@J@)'
  causes:
    - summary: PyTorch has no data_ptr<long> there
      fix:
        text: Replace long with int64_t in the extension's .cpp, .cu and header files, and rebuild.
  sources:
    - https://github.com/pytorch/pytorch/issues/23013
    - https://github.com/kwea123/ngp_pl/pull/28
    - https://github.com/mit-han-lab/torchsparse/issues/12
  examples:
    - 'ops.obj : error LNK2001: unresolved external symbol "public: long * __cdecl at::Tensor::data_ptr<long>(void)const "'
    - 'hash_cpu.obj : error LNK2001: unresolved external symbol "public: long * __cdecl at::Tensor::data_ptr(void)const " (??$data_ptr@J@Tensor@at@@QEBAPEAJXZ)'
  near_misses:
    - 'ops.obj : error LNK2001: unresolved external symbol "long __cdecl size(void)"'

- id: torch-template-method-missing
  title: the code calls a tensor method as a template, which it is not here
  rank: vague
  match:
    - '\.cuh?\(\d+\): error ?: a pointer to a bound function may only be used'
    - '\.cu\(\d+\): error ?: type name is not allowed'
  needs: >-
    has(near('torch|\bATen\b|mmdet|/ops/|csrc/')) or
    (line ~ 'bound function' and has(near('type name is not allowed|_(?:kernel|cuda)\.cu')))
  causes:
    - summary: the installed PyTorch is older than the extension, and has no data_ptr<T>()
      fix:
        text: >-
          Upgrade PyTorch to the version that the project names, or write data<T>() on that line.
    - summary: the type in the angle brackets is not declared, or the call is in a template
      fix:
        text: >-
          Mend any earlier error first. Inside a template, write x.template data_ptr<T>().
  sources:
    - https://github.com/rosinality/stylegan2-pytorch/issues/51
    - https://github.com/facebookresearch/pytorch3d/issues/25
    - https://github.com/open-mmlab/mmdetection3d/issues/361
  examples:
    - 'op/fused_bias_act_kernel.cu(79): error: a pointer to a bound function may only be used to call the function'
    - 'mmdet3d/ops/voxel/src/scatter_points_cuda.cu(249): error: type name is not allowed'
  near_misses:
    - 'a.cu(9): error: type name is not allowed'

- id: torch-symbol-undefined
  title: the link lacks symbols of PyTorch's C++ libraries
  rank: symptom
  match:
    - 'undefined reference to \W{1,3}(?:c10|at|torch|caffe2)::(?!cuda::)'
  needs: has(near('c10::|torch|caffe2::|at::(?:Tensor|_ops|native)'))
  causes:
    - summary: the code and LibTorch were built with different C++ ABIs
      when: line ~ 'std::(?:__cxx11|string|basic_string)' or has(near('std::(?:__cxx11|string)'))
      fix:
        text: >-
          Compile everything with the -D_GLIBCXX_USE_CXX11_ABI value that
          torch.compiled_with_cxx11_abi() reports, as TORCH_CXX_FLAGS does, or download the LibTorch
          of the other ABI.
    - summary: the libraries are not linked, or are of another version than the headers
      fix:
        text: >-
          Link TORCH_LIBRARIES from find_package(Torch), or -ltorch -ltorch_cpu -lc10 after the
          objects. Take headers and libraries from one PyTorch, in the version that the project
          names, and rebuild from clean.
  sources:
    - https://github.com/pytorch/TensorRT/issues/1600
    - https://github.com/pytorch/pytorch/blob/HEAD/cmake/TorchConfig.cmake.in
  examples:
    - 'a.o: error: undefined reference to ''c10::detail::torchInternalAssertFail(char const*, std::string const&)'''
  near_misses:
    - 'a.cpp:(.text+0x10): undefined reference to `chat::send()'''
    - 'a.cpp:(.text+0x10): undefined reference to `at::parse(char const*)'''

- id: torch-legacy-function
  title: the extension's Python wrapper uses an autograd style that PyTorch removed
  match:
    - 'Error: Legacy autograd function with non-static forward method'
  needs: first(log.gpu_context, 'no')
  causes:
    - summary: the code was written for PyTorch 0.4 or earlier
      fix:
        text: >-
          Mark forward and backward @staticmethod with ctx as their first argument, and call the
          function with apply. Or use a port of the project, or an older PyTorch.
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/autograd/function.py
  examples:
    - |
      roi_align_forward_cuda(features, rois)
      RuntimeError: Legacy autograd function with non-static forward method is deprecated.
  near_misses:
    - |
      detect(loc, conf)
      RuntimeError: Legacy autograd function with non-static forward method is deprecated.
